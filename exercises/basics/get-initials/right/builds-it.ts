function getInitials(first: string, last: string): string {
  let initials = first[0];
  initials += last[0];
  return initials;
}
