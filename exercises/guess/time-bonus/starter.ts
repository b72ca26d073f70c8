// Write your examples as test calls first. Then write getTimeBonus.
