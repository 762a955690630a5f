"""The FrameNet parser: its data, network, training, export and evaluation."""
