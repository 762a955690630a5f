"""Reproduces Liang et al., "When Graph Convolution Meets Double Attention", on this corpus. See docs/paper.md."""
