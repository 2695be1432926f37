/** Internal: seeded random numbers that are the same on every JDK. */
@NullMarked
package org.nimarena.random;

import org.jspecify.annotations.NullMarked;
