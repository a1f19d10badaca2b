"""The parts of the rules that only some games have. Each has its own state, actions and abilities."""
