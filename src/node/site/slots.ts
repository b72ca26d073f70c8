/** What stands in a template page for each thing that `fillTemplate` puts there. */
export const SLOTS = {
  root: "%%root%%",
  id: "%%id%%",
  anchor: "%%anchor%%",
  title: "%%title%%",
  task: "%%task%%",
} as const;
