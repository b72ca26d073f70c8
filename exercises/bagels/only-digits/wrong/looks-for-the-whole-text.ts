// expect: isOnlyDigits("007") should return true, but it returned false
// cause: includes looks for the whole text as one piece, so only runs such as 345 pass. Test one character at a time.
// when: "0123456789".includes()
// unless: while (_) {}
// unless: _.every
// unless: _.some
// unless: _[_]
// unless: _.charAt
// unless: _.split
function isOnlyDigits(text: string): boolean {
  return text !== "" && "0123456789".includes(text);
}
