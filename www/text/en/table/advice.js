export default {
  "hint.marked": "Suggested: {thing}",
  "hint.write": "Suggested mark {order}: write {value} on {thing}",
  "hint.cross": "Suggested mark {order}: cross out {thing}",
};
