//! The constants of the search.

pub(super) struct Parameters {
    /// The weight of a move's prior against its known value (PUCT's `c`).
    pub(super) exploration: f32,
    /// `exploration` grows by this much with the logarithm of a node's visits.
    pub(super) exploration_growth: f32,
    /// A node's visits are divided by this in the logarithm that makes `exploration` grow.
    pub(super) exploration_base_visits: f32,
    /// How much worse than its parent an untried move is assumed to be, once most of the policy has
    /// been tried (first-play urgency).
    pub(super) fpu_reduction: f32,
    pub(super) root_fpu_reduction: f32,
    /// The utility at which an unfinished visit counts, which sends the next one elsewhere.
    pub(super) virtual_loss: f32,
    /// A batch may have one more leaf for every this many visits of the root. In a small tree,
    /// leaves that are chosen together would be poor guesses.
    pub(super) visits_per_batched_leaf: u32,
    /// At the start only this many batches are evaluated at once, since a small tree has few good
    /// leaves.
    pub(super) initial_parallel_batches: usize,
    /// A further batch may start once the root has this many visits for each leaf that is being
    /// evaluated.
    pub(super) visits_per_pending_leaf: u32,
    /// The limit on unfinished batches, for each thread after the first. With spare batches, fast
    /// cores go on while a slow one holds the oldest.
    pub(super) batches_per_extra_thread: usize,

    /// The variance of a child's utility is taken to be 1 / (this × the square root of its visits).
    pub(super) precision_per_sqrt_visits: f32,
    /// How fast a child becomes implausible with each standard error that it lies below the rest.
    pub(super) plausibility_slope: f32,
    pub(super) min_plausibility: f32,
    /// A child counts in its parent's mean by its visits, times its plausibility to this power.
    pub(super) plausibility_power: f32,

    /// The most utility that the score can add (winning is 1), and the score, in board widths, that
    /// earns half of it.
    pub(super) score_utility: f32,
    pub(super) score_scale: f32,
    /// The most utility that points beyond the expected score can add, and the surplus that earns
    /// half of it.
    pub(super) surplus_utility: f32,
    pub(super) surplus_scale: f32,
    /// The expected score is this share of the root's score.
    pub(super) expected_score_share: f32,
    /// The part of the utility of winning that goes to points instead. With a handicap one side
    /// looks lost from the start, and would only gamble if it played to win.
    pub(super) score_weight_with_handicap: f32,

    /// A move needs this share of the most visits before it can be chosen by its lower confidence
    /// bound.
    pub(super) lcb_min_visit_share: f32,
    /// The lower confidence bound lies this many standard errors below the mean.
    pub(super) lcb_standard_errors: f32,
    /// A few visits that happen to agree prove little, so this, divided by the visits cubed, is
    /// added to their variance.
    pub(super) prior_variance: f32,

    /// A node keeps only this many moves. Less likely ones would not be tried before the tree is
    /// full.
    pub(super) max_moves_per_node: usize,
    /// The tree stops growing here, at about 130 MB.
    pub(super) max_nodes: usize,
    /// The number of evaluations that the cache holds. They take about 46 MB.
    pub(super) cache_slots: usize,
}

pub(super) const PARAMETERS: Parameters = Parameters {
    exploration: 1.0,
    exploration_growth: 0.45,
    exploration_base_visits: 500.0,
    fpu_reduction: 0.2,
    root_fpu_reduction: 0.1,
    virtual_loss: -1.0,
    visits_per_batched_leaf: 16,
    initial_parallel_batches: 2,
    visits_per_pending_leaf: 8,
    batches_per_extra_thread: 2,

    precision_per_sqrt_visits: 1.5,
    plausibility_slope: 1.5,
    min_plausibility: 1e-4,
    plausibility_power: 0.25,

    score_utility: 0.1,
    score_scale: 2.0,
    surplus_utility: 0.3,
    surplus_scale: 0.75,
    expected_score_share: 0.8,
    score_weight_with_handicap: 0.75,

    lcb_min_visit_share: 0.15,
    lcb_standard_errors: 5.0,
    prior_variance: 0.5,

    max_moves_per_node: 60,
    max_nodes: 150_000,
    cache_slots: 8192,
};
