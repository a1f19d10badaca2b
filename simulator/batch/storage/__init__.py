"""Where rows are kept: in memory, or in the folder of a saved run."""
