"""A desk's own field, graded beside TDRS's 13."""

from pytest_tdrs import Field

AMOUNT_CAP = Field(
    "amount_cap",
    "What limit in dollars does a provision in force put on payments from the source asked for?",
    int | None,
)
