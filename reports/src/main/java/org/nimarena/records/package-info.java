/** Internal: what a run folder stores, and how it is read and written. */
@NullMarked
package org.nimarena.records;

import org.jspecify.annotations.NullMarked;
