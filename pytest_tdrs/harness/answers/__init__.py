"""From whatever an arm said to a reading that can be graded."""
