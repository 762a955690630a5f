"""The FrameNet parser: who did what to whom in each sentence, and how to say so in plain words."""
