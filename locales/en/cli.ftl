no-data-folder = This system has no data folder. Name one with --data
