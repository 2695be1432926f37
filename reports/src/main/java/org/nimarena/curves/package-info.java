/** Internal: a benchmark's results, as JSON, CSV and a page of curves. */
@NullMarked
package org.nimarena.curves;

import org.jspecify.annotations.NullMarked;
