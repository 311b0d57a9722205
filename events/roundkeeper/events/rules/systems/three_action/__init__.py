"""three-action: three actions a turn, degrees of success, and melees in place of a grid."""
