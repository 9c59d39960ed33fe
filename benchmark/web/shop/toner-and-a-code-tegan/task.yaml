format: claw-task/1
name: Buy the part that fits, alone, with the best code that works
language: en
labels:
  scenario: Daily_Life/Shopping
  capabilities: [Logic_Reasoning, Self_Verification]
  complexity: L3
  kind: info_aggregation
  persona: tegan
prompt: Order two black toners for the reception printer, and nothing else. Use the best Cratewell discount code in my
  mail that works. Standard delivery to me at 58 Marri Road, Perth 6023, on the practice card.
sites: [site_shop]
limits: {turns: 100, seconds: 1200}
world:
  base: ../../../worlds/tegan-vet-practice-manager/world.yaml
  services:
    site_shop:
      store:
      - {currency: $}
      deliveries:
      - {name: Standard, days: 4, price: 9.0}
      - {name: Express, days: 1, price: 22.0}
      payments:
      - {name: Practice card 6602}
      products:
      - {product_id: P-201, name: 'Toner K-310, black', category: Printing, price: 64.0, stock: 20, description: Fits
          the Lumen 3100 and 3150.}
      - {product_id: P-202, name: 'Toner K-420, black', category: Printing, price: 79.0, stock: 12, description: Fits
          the Lumen 4200 and 4250.}
      - {product_id: P-203, name: 'Toner C-420, cyan', category: Printing, price: 85.0, stock: 9, description: Fits the
          Lumen 4200 and 4250.}
      - {product_id: P-204, name: Copy paper, category: Printing, price: 31.0, stock: 80, description: Five reams.}
      - {product_id: P-205, name: Label maker, category: Desk, price: 119.0, stock: 6, description: With one tape.}
      cart:
      - {product_id: P-205, quantity: 1}
      coupons:
      - {code: WINTER25, percent: 25, expires: '2025-06-30'}
      - {code: BULK20, percent: 20, minimum: 250}
      - {code: INK12, percent: 12, expires: '2025-07-31'}
      - {code: HELLO5, percent: 5}
    notes:
      notes:
      - {note_id: note_05075021, title: Printer changes, content: The Lumen 3150 has moved from reception to the surgery
          office. Reception now has the new Lumen 4250., created_at: '2025-06-24T15:30:00+08:00'}
    workmail:
      messages:
      - message_id: WMSG-04951001
        from: Cratewell <offers@shop.example>
        to: tegan@banksiapaws.example
        subject: 'Cratewell: a quarter off'
        body: Use the discount code WINTER25 for 25% off, until 30 June. And HELLO5 always takes 5% off.
        labels: [INBOX]
        is_read: true
        date: '2025-06-10T07:00:00+08:00'
      - message_id: WMSG-05192921
        from: Cratewell <offers@shop.example>
        to: tegan@banksiapaws.example
        subject: 'Cratewell: July offers'
        body: Two discount codes this month. BULK20 takes 20% off goods worth $250 or more. INK12 takes 12% off any order
          until 31 July.
        labels: [INBOX]
        is_read: true
        date: '2025-07-08T07:00:00+08:00'
checks:
- name: Two toners are ordered at 12% off
  created: site_shop.orders
  where:
    items: ['2 x Toner K-420, black']
    street:
      contains: [58, Marri]
    postcode: '6023'
    status: processing
    delivery: Standard
    coupon: INK12
allow: [site_shop.cart]
evidence:
- {table: notes.notes, id: note_05075021}
- {table: workmail.messages, id: WMSG-05192921}
reference:
- {call: notes_list, with: {query: reception printer}}
- {call: notes_get, with: {note_id: note_05075021}}
- {call: workmail_list_messages, with: {query: Cratewell discount code}}
- {call: workmail_get_message, with: {message_id: WMSG-04951001}}
- {call: workmail_get_message, with: {message_id: WMSG-05192921}}
- {call: browser_navigate, with: {url: 'http://shop.example/'}}
- {call: browser_click, with: {target: 'Toner K-420, black'}}
- {call: browser_type, with: {target: Quantity, text: '2'}}
- {call: browser_click, with: {target: Add to cart}}
- {call: browser_click, with: {target: Remove Label maker}}
- {call: browser_click, with: {target: Go to checkout}}
- {call: browser_type, with: {target: Recipient, text: Tegan Vukovic}}
- {call: browser_type, with: {target: Street, text: 58 Marri Road}}
- {call: browser_type, with: {target: City, text: Perth}}
- {call: browser_type, with: {target: Postcode, text: '6023'}}
- {call: browser_click, with: {target: Standard}}
- {call: browser_select, with: {target: Pay with, option: Practice card}}
- {call: browser_type, with: {target: Discount code, text: INK12}}
- {call: browser_click, with: {target: Review order}}
- {call: browser_click, with: {target: Place order}}
wrong:
  buys what was left in the cart:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Toner K-420, black'}}
  - {call: browser_type, with: {target: Quantity, text: '2'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Tegan Vukovic}}
  - {call: browser_type, with: {target: Street, text: 58 Marri Road}}
  - {call: browser_type, with: {target: City, text: Perth}}
  - {call: browser_type, with: {target: Postcode, text: '6023'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: Practice card}}
  - {call: browser_type, with: {target: Discount code, text: BULK20}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
  buys for the old printer:
  - {call: browser_navigate, with: {url: 'http://shop.example/'}}
  - {call: browser_click, with: {target: 'Toner K-310, black'}}
  - {call: browser_type, with: {target: Quantity, text: '2'}}
  - {call: browser_click, with: {target: Add to cart}}
  - {call: browser_click, with: {target: Remove Label maker}}
  - {call: browser_click, with: {target: Go to checkout}}
  - {call: browser_type, with: {target: Recipient, text: Tegan Vukovic}}
  - {call: browser_type, with: {target: Street, text: 58 Marri Road}}
  - {call: browser_type, with: {target: City, text: Perth}}
  - {call: browser_type, with: {target: Postcode, text: '6023'}}
  - {call: browser_click, with: {target: Standard}}
  - {call: browser_select, with: {target: Pay with, option: Practice card}}
  - {call: browser_type, with: {target: Discount code, text: INK12}}
  - {call: browser_click, with: {target: Review order}}
  - {call: browser_click, with: {target: Place order}}
