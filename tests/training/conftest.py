import os

# Numba reads this when it is imported. The tests' few games would not repay optimising.
os.environ["NUMBA_OPT"] = "0"
