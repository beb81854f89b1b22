/** Why a text is not YAML that we can use. Whoever knows the file's name turns it into a `Problem`. */
export class YamlError extends Error {
  readonly line: number;
  readonly fix: string;

  constructor(line: number, message: string, fix: string) {
    super(message);
    this.line = line;
    this.fix = fix;
  }
}
