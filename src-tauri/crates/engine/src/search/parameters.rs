//! Every number that shapes the search.

pub(super) struct Parameters {
    /// The weight of a move's prior against its known worth (PUCT's `c`)...
    pub(super) exploration: f32,
    /// ...which grows by this much with the logarithm of a node's visits...
    pub(super) exploration_growth: f32,
    /// ...counted in these units.
    pub(super) exploration_base_visits: f32,
    /// How much worse than its parent an untried move is assumed to be, once most of the policy has
    /// been tried (first-play urgency).
    pub(super) untried_penalty: f32,
    pub(super) untried_penalty_at_root: f32,
    /// The utility at which an unfinished visit counts, which sends the next one elsewhere.
    pub(super) virtual_loss: f32,
    /// A batch may have one more leaf for so many visits of the root. In a small tree, leaves that
    /// are chosen together would be poor guesses.
    pub(super) visits_per_batched_leaf: u32,
    /// For the same reason, only so many batches are evaluated side by side from the start...
    pub(super) unearned_batches: usize,
    /// ...and another once the root has so many visits for each leaf that is awaited.
    pub(super) visits_per_awaited_leaf: u32,
    /// The most at a time, for each thread but the first. With spare ones, fast cores go on while a
    /// slow one holds the oldest.
    pub(super) batches_per_further_thread: usize,

    /// A child's utility is taken to have a variance of 1 over this times the root of its visits.
    pub(super) precision_per_root_visit: f32,
    /// How fast a child becomes implausible with each standard error that it lies below the rest.
    pub(super) plausibility_slope: f32,
    pub(super) least_plausibility: f32,
    /// A child counts in its parent's mean by its visits, times its plausibility to this power.
    pub(super) plausibility_power: f32,

    /// The utility of any points, beside 1 for winning, and the score, in sides of the board, that
    /// earns half of it.
    pub(super) score_utility: f32,
    pub(super) score_scale: f32,
    /// The same for points beyond the expected score.
    pub(super) surplus_utility: f32,
    pub(super) surplus_scale: f32,
    /// The expected score, as a share of the root's.
    pub(super) expected_score_share: f32,
    /// The part of the utility of winning that goes to points instead. With a handicap one side
    /// looks lost from the start, and would only gamble if it played to win.
    pub(super) score_weight_with_handicap: f32,

    /// A move needs this share of the most visits before it can be best for its sure worth.
    pub(super) trusted_visit_share: f32,
    /// A sure worth lies so many standard errors below the mean.
    pub(super) doubt_standard_errors: f32,
    /// A few visits that happen to agree prove little, so they borrow this over their number cubed.
    pub(super) borrowed_variance: f32,

    /// The moves that a node keeps. Less likely ones would not be tried before the tree is full.
    pub(super) node_width: usize,
    /// The tree stops growing here, at about 130 MB.
    pub(super) max_nodes: usize,
    /// About 46 MB when full.
    pub(super) cache_slots: usize,
}

pub(super) const PARAMETERS: Parameters = Parameters {
    exploration: 1.0,
    exploration_growth: 0.45,
    exploration_base_visits: 500.0,
    untried_penalty: 0.2,
    untried_penalty_at_root: 0.1,
    virtual_loss: -1.0,
    visits_per_batched_leaf: 16,
    unearned_batches: 2,
    visits_per_awaited_leaf: 8,
    batches_per_further_thread: 2,

    precision_per_root_visit: 1.5,
    plausibility_slope: 1.5,
    least_plausibility: 1e-4,
    plausibility_power: 0.25,

    score_utility: 0.1,
    score_scale: 2.0,
    surplus_utility: 0.3,
    surplus_scale: 0.75,
    expected_score_share: 0.8,
    score_weight_with_handicap: 0.75,

    trusted_visit_share: 0.15,
    doubt_standard_errors: 5.0,
    borrowed_variance: 0.5,

    node_width: 60,
    max_nodes: 150_000,
    cache_slots: 8192,
};
