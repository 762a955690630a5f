"""The aspect model: its corpus, network, training, export and evaluation."""
