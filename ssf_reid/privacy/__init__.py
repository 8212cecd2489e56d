"""Who may see a site, what they did with it, and how its sightings go."""
