# For the phone.
seller: [Northfield Supply, Oak and Ember, Daily Basket, Tern Trading, Plainware, Kestrel Goods, Corner Depot, Maple Row]
