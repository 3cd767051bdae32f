import {
  CamelCasePlugin,
  type IdentifierNode,
  type PluginTransformQueryArgs,
  PostgresDialect,
  PostgresQueryCompiler,
  type QueryCompiler,
  type RootOperationNode,
} from "kysely";

/** Names are camelCase in code and snake_case in SQL. Kysely's own plugin copies each query's whole tree to rename them. */
class Naming extends CamelCasePlugin {
  override transformQuery({ node }: PluginTransformQueryArgs): RootOperationNode {
    return node;
  }

  inSql(name: string): string {
    return this.snakeCase(name);
  }
}

/** Renames the columns of results. */
export const naming = new Naming({ maintainNestedObjectKeys: true });

class SnakeCaseCompiler extends PostgresQueryCompiler {
  protected override compileUnwrappedIdentifier({ name }: IdentifierNode): void {
    this.append(this.sanitizeIdentifier(naming.inSql(name)));
  }
}

/** Renames identifiers as it writes a query out. */
export class SnakeCaseDialect extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new SnakeCaseCompiler();
  }
}
