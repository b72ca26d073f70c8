id: week-3
title: Week 3
exercises:
  - { id: parking-fee, points: 4 }
  - { id: sticks, points: 6 }
