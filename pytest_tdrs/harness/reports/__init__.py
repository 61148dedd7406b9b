"""Every view of one run."""
