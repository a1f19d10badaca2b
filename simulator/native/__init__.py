"""What setup.py does to the C that mypyc generates. It changes speed and never play, and nothing else imports it."""
