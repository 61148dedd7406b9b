"""The sealed ledger: plans, runs and decisions that a third party can check."""
