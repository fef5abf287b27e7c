"""The shapes in which features and rulesets add to the print pack and the debrief."""
