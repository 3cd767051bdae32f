# Longhand registers its search attributes as it starts and uses them at once, sooner than the cache would refresh.
system.forceSearchAttributesCacheRefreshOnRead:
  - value: true
frontend.enableServerVersionCheck:
  - value: false
