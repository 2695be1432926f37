/** Internal: a bot's mark, and the pages that students read. */
@NullMarked
package org.nimarena.marks;

import org.jspecify.annotations.NullMarked;
