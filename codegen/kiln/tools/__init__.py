"""What the commands analyze, graph, import, diff and show do."""
