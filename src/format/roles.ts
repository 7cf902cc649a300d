// Views may import only the types of the core, and this table.
export { namesIn, ROLE_NAMES, ROLES, type RoleName } from "../core/choices/roles";
