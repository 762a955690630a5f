"""What Reticent keeps for the user: settings and pairings, never drafts."""
