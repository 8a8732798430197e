export default {
  "first visit": {},
};
