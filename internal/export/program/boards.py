def spiral_number(x, y):  # on the square spiral
    r = max(abs(x), abs(y))
    if x + y > 0:
        return 4 * r * r - 2 * r + 1 - x + y
    return 4 * r * r + 2 * r + 1 + x - y

def spiral_square(n):
    r = (isqrt(n - 1) + 1) // 2
    k = n - 1 - 4 * r * r
    if k < 0:
        return min(r, -r - k), min(r, 3 * r + k)
    return max(-r, k - 3 * r), max(-r, r - k)

def spiral_ring(x, y):
    return max(abs(x), abs(y))

def arms_number(x, y, arms):  # the arms take the numbers in turn
    r = max(abs(x), abs(y))
    if r == 0:
        return 1
    before = (2 * r - 1)**2
    part, k = divmod(spiral_number(x, y) - before - 1, 8 * r // arms)
    return before + 1 + k * arms + (part - r + 1) % arms

def arms_square(n, arms):
    r = (isqrt(n - 1) + 1) // 2
    before = (2 * r - 1)**2
    k, arm = divmod(n - before - 1, arms)
    return spiral_square(before + 1 + (arm + r - 1) % arms * (8 * r // arms) + k) if r else (0, 0)

def spiral2_number(x, y):  # on the spiral with two arms
    return arms_number(x, y, 2)

def spiral2_square(n):
    return arms_square(n, 2)

def spiral2_ring(x, y):
    return max(abs(x), abs(y))

def spiral4_number(x, y):  # on the spiral with four arms
    return arms_number(x, y, 4)

def spiral4_square(n):
    return arms_square(n, 4)

def spiral4_ring(x, y):
    return max(abs(x), abs(y))

def diamond_number(x, y):  # on the diamond-shaped spiral
    r = abs(x) + abs(y)
    return 2 * r * r + 1 + (y - r if x > 0 else r - y)

def diamond_square(n):
    r = (isqrt(2 * n - 2) + 1) // 2
    k = n - 1 - 2 * r * r
    y = r - abs(k)
    return (r - abs(y) if k < 0 else abs(y) - r), y

def diamond_ring(x, y):
    return abs(x) + abs(y)

def hex_number(x, y):  # on the spiral of hexagons; y counts down and to the right
    r = max(abs(x), abs(y), abs(x + y))
    if y == -r:
        return 3 * r * r + 1 + 2 * r + x
    if x == -r or x + y == -r:
        return 3 * r * r + 1 + r - y
    return 3 * r * r + 1 + (-r - x if y == r else y - 2 * r)

def hex_square(n):
    r = (isqrt(12 * n - 12) + 3) // 6
    side, k = divmod(n - 2 - 3 * r * (r - 1), max(r, 1))
    k += 1
    return [(r, k - r), (r - k, k), (-k, r), (-r, r - k), (k - r, -k), (k, -r)][side] if r else (0, 0)

def hex_ring(x, y):
    return max(abs(x), abs(y), abs(x + y))

def antidiagonal_number(x, y):  # by antidiagonals
    return (x + y) * (x + y + 1) // 2 + y + 1

def antidiagonal_square(n):
    r = (isqrt(8 * n - 7) - 1) // 2
    y = n - 1 - r * (r + 1) // 2
    return r - y, y

def antidiagonal_ring(x, y):
    return x + y

def zigzag_number(x, y):  # to and fro along the antidiagonals
    return (x + y) * (x + y + 1) // 2 + (x if (x + y) % 2 else y) + 1

def zigzag_square(n):
    r = (isqrt(8 * n - 7) - 1) // 2
    k = n - 1 - r * (r + 1) // 2
    return (k, r - k) if r % 2 else (r - k, k)

def zigzag_ring(x, y):
    return x + y

def shells_number(x, y):  # in square shells
    r = max(x, y)
    return r * r + r + 1 - x + y

def shells_square(n):
    r = isqrt(n - 1)
    k = n - 1 - r * r
    return min(r, 2 * r - k), min(r, k)

def shells_ring(x, y):
    return max(x, y)

def snake_number(x, y):  # to and fro in square shells
    r = max(x, y)
    return r * r + r + 1 + (y - x if r % 2 else x - y)

def snake_square(n):
    r = isqrt(n - 1)
    k = n - 1 - r * r
    x, y = min(r, 2 * r - k), min(r, k)
    return (x, y) if r % 2 else (y, x)

def snake_ring(x, y):
    return max(x, y)

def arches_number(x, y):  # in square arches
    r = max(abs(x), y)
    return 2 * r * r + 1 + (3 * r - y if x == -r else y - x)

def arches_square(n):
    r = (isqrt(8 * n - 7) + 1) // 4
    k = n - 1 - r * (2 * r - 1)
    return max(-r, min(r, 2 * r - k)), min(r, k, 4 * r - k)

def arches_ring(x, y):
    return max(abs(x), y)

def wedge_number(x, y):  # to and fro in wedges
    r = abs(x) + y
    return r * r + r + 1 + (-x if r % 2 else x)

def wedge_square(n):
    r = isqrt(n - 1)
    k = n - 1 - r * r - r
    return (-k if r % 2 else k), r - abs(k)

def wedge_ring(x, y):
    return abs(x) + y

def hilbert_number(x, y):  # along the Hilbert curve
    n, half = 0, 4**max(x, y).bit_length() // 2
    while half:
        right, upper, x, y = x // half, y // half, x % half, y % half
        n = 4 * n + (1 + right if upper else 3 * right)
        if not upper:
            x, y = (half - 1 - y, half - 1 - x) if right else (y, x)
        half //= 2
    return n + 1

def hilbert_square(n):
    x = y = 0
    for level in range((n.bit_length() + 3) // 4 * 2):
        half, quarter = 2**level, (n - 1) // 4**level % 4
        x, y = [(y, x), (x, y + half), (x + half, y + half), (2 * half - 1 - y, half - 1 - x)][quarter]
    return x, y

def hilbert_ring(x, y):
    return max(x, y)

def product_number(x, y):  # in the multiplication table
    return x * y

def product_square(n):
    return n, 1

def product_ring(x, y):
    return max(x, y) - 1
