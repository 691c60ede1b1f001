"""Online judges' layouts: `plain` has the maze's, and `variants` the others. The other files serve both."""
