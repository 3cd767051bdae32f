/** A fault in something that the user wrote. The message names the file or variable. */
export class SettingsError extends Error {}
