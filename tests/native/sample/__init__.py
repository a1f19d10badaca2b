"""Code for mypyc to compile, which takes each of the shortcuts on both sides of its limits."""
