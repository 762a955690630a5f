"""The disclosure classifier of Akiti et al.: its data, network, baselines and evaluation."""
