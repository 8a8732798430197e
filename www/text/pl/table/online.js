export default {
  "fault.onlineNotBuilt": "Gra przez sieć nie jest jeszcze zbudowana. Uruchom scripts/build i odśwież stronę.",
  "fault.badRelay": "Adres przekaźnika musi zaczynać się od wss:// albo od ws:// na serwerze tej strony, więc „{detail}” nie jest używany.",
  "fault.tooManyRelays": "Można użyć najwyżej pięciu przekaźników.",
};
