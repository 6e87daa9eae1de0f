"""The PettingZoo environment behind `idoubtit.lab.env`, which needs the extra `env`."""
