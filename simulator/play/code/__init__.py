"""Finding users' bots and house rules, and taking their code to other processes."""
