/** Internal: what commands print with: streams, tables, JSON and progress. */
@NullMarked
package org.nimarena.console;

import org.jspecify.annotations.NullMarked;
