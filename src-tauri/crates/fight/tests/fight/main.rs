mod answers;
mod classics;
mod common;
mod endgames;
mod limits;
mod links;
mod plain_search;
mod shapes;
