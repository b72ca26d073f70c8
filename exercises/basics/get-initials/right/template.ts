function getInitials(given: string, family: string): string {
  return `${given[0]}${family[0]}`;
}
