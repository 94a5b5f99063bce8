mod answers;
mod classics;
mod common;
mod limits;
mod links;
mod plain_search;
mod shapes;
