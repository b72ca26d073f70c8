/** The release of Stepwise, which hand-ins and results record. A test keeps it equal to the package's version. */
export const ENGINE_VERSION = "0.1.0";
