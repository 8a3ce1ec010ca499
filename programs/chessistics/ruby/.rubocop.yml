AllCops:
  TargetRubyVersion: 3.0
  # Which cops are pending differs by release, and distributions ship different releases.
  NewCops: disable
  SuggestExtensions: false

Layout/LineLength:
  Max: 100

# Scripts make tests long, and read best whole.
Metrics/ClassLength:
  Exclude: ['tests/**/*']
Metrics/MethodLength:
  Exclude: ['tests/**/*']
