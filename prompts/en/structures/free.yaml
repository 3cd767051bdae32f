# No stages: the review before each arc chooses its shape.
repeats: true
stages: []
