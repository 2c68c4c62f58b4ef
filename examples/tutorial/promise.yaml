include: roster.yaml
expect:
  - { fighter: Falchion, metric: strength, between: [50%, 60%] }
