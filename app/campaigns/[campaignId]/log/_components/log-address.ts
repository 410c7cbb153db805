import {
  createLoader,
  createSerializer,
  parseAsInteger,
  parseAsNativeArrayOf,
  parseAsString,
  parseAsStringLiteral,
} from "nuqs/server";
import { LOG_FACETS, LOG_IDS, LOG_ORDERS, type LogField } from "@/lib/services/log/schemas";

const values = parseAsNativeArrayOf(parseAsString);

/** As a `DataTable` would have it: `?log.subject=P001&log.kind=mated&log.q=thumb&log.page=2`. */
export const LOG_PARSERS = {
  ...(Object.fromEntries([...LOG_IDS, ...LOG_FACETS].map((field) => [field, values])) as Record<
    LogField,
    typeof values
  >),
  q: parseAsString.withDefault(""),
  sort: parseAsStringLiteral(LOG_ORDERS).withDefault("time"),
  page: parseAsInteger.withDefault(1),
};

export const LOG_URL_KEYS = Object.fromEntries(Object.keys(LOG_PARSERS).map((key) => [key, `log.${key}`]));

export const loadLogAddress = createLoader(LOG_PARSERS, { urlKeys: LOG_URL_KEYS });
export const withLogQuery = createSerializer(LOG_PARSERS, { urlKeys: LOG_URL_KEYS });
