format: 1
about: 2d6 + rating against a target, as in the Cepheus SRD. The total is the margin, and doubles are not special.
dice: 2d6
difficulty: 8
successes: success, exceptional_success
grades:
  standard:
    exceptional_failure: -6 or less
    failure: -5 to -1
    success: 0 to 5
    exceptional_success: 6+
